@echo off
rem Runs the JMH benchmarks on Windows and writes a report. Without "call", the arguments are not expanded a second time.
setlocal
set SWELL_MODULE=benchmarks
set SWELL_MAIN=dev.swell.benchmarks.Main
if not defined SWELL_REFERENCE set "SWELL_REFERENCE=%~dp0..\..\shared\reference"
"%~dp0swell.cmd" %*
