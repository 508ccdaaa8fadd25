@echo off
rem Runs Swell from the checkout on Windows, building first after a change. Try --help.
setlocal DisableDelayedExpansion
if not defined SWELL_MODULE set SWELL_MODULE=src
if not defined SWELL_MAIN set SWELL_MAIN=dev.swell.cli.Main

set "jdk="
set "folder=%JAVA_HOME%"
call :consider
for %%j in (javac.exe) do set "folder=%%~dp$PATH:j.."
call :consider
for %%v in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do (
  set "parent=%ProgramFiles%\%%~v"
  call :search
)
set "parent=%USERPROFILE%\.jdks"
call :search
if not defined jdk (
  >&2 echo swell: no JDK 22 or later was found; install one and set JAVA_HOME
  exit /b 1
)
set "JAVA_HOME=%jdk%"

"%jdk%\bin\java.exe" -XX:TieredStopAtLevel=1 "%~dp0setup\Builder.java" "%~dp0.." %SWELL_MODULE%
if errorlevel 1 exit /b 1
"%jdk%\bin\java.exe" "@%~dp0lib\java.options" %SWELL_JAVA_OPTIONS% -cp "%~dp0..\%SWELL_MODULE%\target\lib\*" %SWELL_MAIN% %*
exit /b %ERRORLEVEL%

:search
if defined jdk exit /b
if not exist "%parent%" exit /b
for /f "delims=" %%j in ('dir /b /ad "%parent%"') do (
  set "folder=%parent%\%%j"
  call :consider
)
exit /b

rem Takes the folder, if it is the first with a JDK 22 or later.
:consider
if defined jdk exit /b
if not exist "%folder%\bin\javac.exe" exit /b
if not exist "%folder%\release" exit /b
set release=0
for /f "usebackq tokens=1,2 delims==.-" %%a in ("%folder%\release") do if "%%a"=="JAVA_VERSION" set release=%%b
set release=%release:"=%
if %release% geq 22 set "jdk=%folder%"
exit /b
