<#
.SYNOPSIS
Builds a folder that runs Swell and its benchmarks on Windows, with no JDK, Maven or checkout.
.DESCRIPTION
Needs Maven on the path, and JAVA_HOME set to a JDK 22 or later.
.EXAMPLE
powershell -ExecutionPolicy Bypass -File scripts\package.ps1 -Output C:\Swell
#>
param([Parameter(Mandatory)] [string] $Output)

Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue' # the bar slows a download many times over
$root = Split-Path $PSScriptRoot
$Output = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Output)

function Say([string] $Message) { [Console]::Error.WriteLine("swell: $Message") }

function Die([string] $Message) {
    Say $Message
    exit 1
}

function Invoke-Tool([string] $Program, [string[]] $Arguments) {
    & $Program @Arguments
    if ($LASTEXITCODE -ne 0) { Die "$Program failed; its messages are above" }
}

# Returns a folder with wgpu-native's lib, from upstream's release zip.
function Get-Wgpu {
    $version = (Select-String '^wgpu_version=(.*)' -LiteralPath "$root/scripts/lib/wgpu.sh").Matches[0].Groups[1].Value
    $name = 'wgpu-windows-x86_64-msvc-release.zip'
    $digest = (Select-String $name -SimpleMatch -LiteralPath "$root/scripts/lib/wgpu-native.sha256").Line.Split(' ')[0]
    $cache = $env:SWELL_CACHE
    if (-not $cache) { $cache = "$env:LOCALAPPDATA/swell" }
    $folder = (New-Item -ItemType Directory -Force "$cache/wgpu-native-$version").FullName
    $zip = "$folder.zip"
    if (-not (Test-Path -LiteralPath $zip) -or (Get-FileHash -LiteralPath $zip).Hash -ne $digest) {
        $site = $env:SWELL_WGPU_MIRROR
        if (-not $site) { $site = "https://github.com/gfx-rs/wgpu-native/releases/download/v$version" }
        Say "downloading $site/$name"
        Invoke-WebRequest "$site/$name" -OutFile $zip -UseBasicParsing
        $actual = (Get-FileHash -LiteralPath $zip).Hash
        if ($actual -ne $digest) { Die "$name has SHA-256 $actual, not $digest, so it was not unpacked" }
    }
    Expand-Archive -LiteralPath $zip -DestinationPath $folder -Force
    $folder
}

$release = "$env:JAVA_HOME/release"
if (-not (Test-Path -LiteralPath $release) -or -not (Select-String '^JAVA_VERSION="(2[2-9]|[3-9]\d)' -LiteralPath $release)) {
    Die 'set JAVA_HOME to a JDK 22 or later'
}
if (-not (Get-Command mvn -ErrorAction Ignore)) { Die 'Maven was not found; install it and put its bin folder on the path' }
if ((Test-Path -LiteralPath $Output) -and (Get-ChildItem -LiteralPath $Output -Force)) {
    Die "$Output is in the way; choose a new or an empty folder"
}
$wgpu = if ($env:SWELL_WGPU_HOME) { $env:SWELL_WGPU_HOME } else { Get-Wgpu }

Say 'building'
Invoke-Tool mvn '--batch-mode', '--quiet', '--file', "$root/pom.xml", '--projects', 'benchmarks', '--also-make',
    '-Dmaven.test.skip', "-Dwgpu.home=$wgpu", 'clean', 'package'

Say 'linking a runtime'
Invoke-Tool "$env:JAVA_HOME/bin/jlink" "@$root/scripts/app/jlink.options", '--output', "$Output/runtime"

$contents = [ordered] @{
    lib      = 'benchmarks/target/lib', 'scripts/lib/java.options'
    licenses = 'bindings/src/main/resources/META-INF/licenses', 'scripts/app/NOTICES.md'
    bin      = 'scripts/app/swell.cmd', 'scripts/app/swell-bench.cmd'
}
foreach ($part in $contents.Keys) {
    $folder = (New-Item -ItemType Directory "$Output/$part").FullName
    $contents[$part] | ForEach-Object { Get-ChildItem -LiteralPath "$root/$_" } | Copy-Item -Destination $folder
}
Copy-Item -LiteralPath "$wgpu/lib/wgpu_native.dll" -Destination "$Output/lib"
Copy-Item -LiteralPath "$root/README.md", "$root/docs" -Destination $Output -Recurse
Join-Path $Output 'bin/swell.cmd'
