@echo off
rem Builds the packages for Windows: see docs/install.md.
setlocal
set "PERFCHECKER_JAVA="
for /f "usebackq delims=" %%L in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\windows\prepare.ps1"`) do set "%%L"
if not defined PERFCHECKER_JAVA exit /b 2
set "PERFCHECKER_BUILD=%~dp0.build\%PERFCHECKER_BUILD%"
"%PERFCHECKER_JAVA%" -cp "%PERFCHECKER_BUILD%\lib\perfchecker.jar" perfchecker.packaging.Packager "%~dp0." "%PERFCHECKER_BUILD%"
exit /b %ERRORLEVEL%
