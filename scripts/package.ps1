<#
.SYNOPSIS
Builds a folder that runs Swell and its benchmarks on Windows, with no JDK, Maven or checkout.
.DESCRIPTION
Needs Maven on the path, and JAVA_HOME set to a JDK 22 or later.
.EXAMPLE
powershell -ExecutionPolicy Bypass -File scripts\package.ps1 -Output C:\Swell
#>
param([Parameter(Mandatory)] [string] $Output)

$release = "$env:JAVA_HOME/release"
if (-not (Test-Path -LiteralPath $release) -or -not (Select-String '^JAVA_VERSION="(2[2-9]|[3-9]\d)' -LiteralPath $release)) {
    [Console]::Error.WriteLine('swell: set JAVA_HOME to a JDK 22 or later')
    exit 1
}
# A backslash at the end would escape the quote that PowerShell puts after it.
$Output = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Output) -replace '\\$', '/'
& "$env:JAVA_HOME/bin/java" "$PSScriptRoot/setup/Packager.java" "$PSScriptRoot/.." $Output
exit $LASTEXITCODE
