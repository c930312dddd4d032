@echo off
rem Runs the format check, Error Prone, NullAway and all tests. Arguments go to Maven.
setlocal
set "PERFCHECKER_READY="
for /f "usebackq delims=" %%L in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\windows\prepare-tests.ps1"`) do set "%%L"
if not defined PERFCHECKER_READY exit /b 2
if defined PERFCHECKER_JULIA_FOLDER set "PATH=%PERFCHECKER_JULIA_FOLDER%;%PATH%"
cd /d "%~dp0"
call mvnw.cmd --batch-mode --no-transfer-progress -Pchecks clean verify %*
exit /b %ERRORLEVEL%
