@echo off
rem Starts the packaged Swell or, for swell-bench.cmd, its benchmark suite.
setlocal
if not defined SWELL_MAIN set SWELL_MAIN=dev.swell.cli.Main
"%~dp0..\runtime\bin\java.exe" "@%~dp0..\lib\java.options" "-Dswell.webgpu.library=%~dp0..\lib\wgpu_native.dll" %SWELL_JAVA_OPTIONS% -cp "%~dp0..\lib\*" %SWELL_MAIN% %*
exit /b %ERRORLEVEL%
