@echo off
rem Runs the installed command with the Java in JAVA_HOME, or else the one on the PATH.
setlocal
set "RIDGELINE_JAVA=java"
if defined JAVA_HOME set "RIDGELINE_JAVA=%JAVA_HOME%\bin\java"
set "RIDGELINE_MODULES=--add-modules jdk.incubator.vector"
if "%RIDGELINE_VECTOR%"=="off" set "RIDGELINE_MODULES="
"%RIDGELINE_JAVA%" "@%~dp0..\lib\jvm.options" %RIDGELINE_MODULES% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.ridgeline.cli.Main %*
exit /b %ERRORLEVEL%
