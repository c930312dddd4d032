@echo off
rem Runs PerfChecker Workbench from this checkout: see docs/install.md.
rem PowerShell only prepares. Java starts from here, so that the arguments reach it as they were typed.
setlocal
set "PERFCHECKER_JAVA="
for /f "usebackq delims=" %%L in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\windows\prepare.ps1"`) do set "%%L"
if not defined PERFCHECKER_JAVA exit /b 2
set "PERFCHECKER_BUILD=%~dp0.build\%PERFCHECKER_BUILD%"
"%PERFCHECKER_JAVA%" "@%PERFCHECKER_BUILD%\jvm.options" "-XX:AOTCache=%PERFCHECKER_BUILD%\commands.aot" ^
  "-Djava.util.logging.config.file=%PERFCHECKER_BUILD%\logging.properties" %PERFCHECKER_TERMINAL% ^
  -cp "%PERFCHECKER_BUILD%\lib\perfchecker.jar" perfchecker.app.Main %*
exit /b %ERRORLEVEL%
