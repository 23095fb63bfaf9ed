@echo off
rem Runs Earshot from a built distribution.
setlocal
call "%~dp0jvm.cmd" "%~dp0.." || exit /b 2
"%EARSHOT_JDK%\bin\java.exe" %EARSHOT_FLAGS% %EARSHOT_JAVA_OPTS% "-Dearshot.bundledGame=%~dp0..\scripts" -jar "%~dp0..\lib\earshot.jar" %*
exit /b %ERRORLEVEL%
