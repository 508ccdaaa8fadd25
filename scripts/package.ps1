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

$release = "$env:JAVA_HOME/release"
if (-not (Test-Path -LiteralPath $release) -or -not (Select-String '^JAVA_VERSION="(2[2-9]|[3-9]\d)' -LiteralPath $release)) {
    Die 'set JAVA_HOME to a JDK 22 or later'
}
if (-not (Get-Command mvn -ErrorAction Ignore)) { Die 'Maven was not found; install it and put its bin folder on the path' }
if ((Test-Path -LiteralPath $Output) -and (Get-ChildItem -LiteralPath $Output -Force)) {
    Die "$Output is in the way; choose a new or an empty folder"
}

Say 'building'
Invoke-Tool mvn '--batch-mode', '--quiet', '--file', "$root/pom.xml", '--projects', 'benchmarks', '--also-make',
    '-Dmaven.test.skip', 'clean', 'package'

Say 'linking a runtime'
Invoke-Tool "$env:JAVA_HOME/bin/jlink" "@$root/scripts/app/jlink.options", '--output', "$Output/runtime"

$contents = [ordered] @{
    lib      = 'benchmarks/target/lib', 'bindings/target/wgpu-native/lib', 'scripts/lib/java.options'
    licenses = 'bindings/src/main/resources/META-INF/licenses', 'scripts/app/NOTICES.md'
    bin      = 'scripts/app/swell.cmd', 'scripts/app/swell-bench.cmd'
}
foreach ($part in $contents.Keys) {
    $folder = (New-Item -ItemType Directory "$Output/$part").FullName
    $contents[$part] | ForEach-Object { Get-ChildItem -LiteralPath "$root/$_" } | Copy-Item -Destination $folder
}
Copy-Item -LiteralPath "$root/README.md", "$root/LICENSE", "$root/docs" -Destination $Output -Recurse
Join-Path $Output 'bin/swell.cmd'
