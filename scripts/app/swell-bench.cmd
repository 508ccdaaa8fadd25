@echo off
rem Starts the packaged benchmark suite. Without "call", the arguments are not expanded a second time.
setlocal
set SWELL_MAIN=dev.swell.benchmarks.Main
"%~dp0swell.cmd" %*
