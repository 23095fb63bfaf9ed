@echo off
rem Picks a JVM as jvm.sh does. The argument is a distribution's folder.
rem Sets EARSHOT_JDK to the JVM's folder and EARSHOT_FLAGS to its options, or fails with status 2.
set "EARSHOT_JDK="
set "EARSHOT_RANK=0"
if not defined EARSHOT_JAVA_HOME goto search
call :consider "%EARSHOT_JAVA_HOME%"
if defined EARSHOT_JDK goto flags
>&2 echo earshot: EARSHOT_JAVA_HOME is "%EARSHOT_JAVA_HOME%"; allowed: the folder of a JDK 17 or later
exit /b 2

:search
if defined JAVA_HOME call :consider "%JAVA_HOME%"
for %%J in (java.exe) do if not "%%~$PATH:J"=="" call :consider "%%~dp$PATH:J.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu BellSoft "Amazon Corretto") do (
  for /d %%J in ("%ProgramFiles%\%%~V\*") do call :consider "%%~J"
)
for /d %%J in ("%USERPROFILE%\.jdks\*") do call :consider "%%~J"
if defined EARSHOT_JDK goto flags
>&2 echo earshot: found no Java 17 or later; install JDK 25, or set EARSHOT_JAVA_HOME to a JDK's folder
exit /b 2

:flags
set "EARSHOT_FLAGS=-XX:+DisplayVMOutputToStderr -XX:StackReservedPages=0 -Xlog:disable -Xlog:all=warning:stderr"
if %EARSHOT_FEATURE% geq 24 set "EARSHOT_FLAGS=%EARSHOT_FLAGS% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
if %EARSHOT_RANK% equ 3 set EARSHOT_FLAGS=%EARSHOT_FLAGS% -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI "--upgrade-module-path=%~1\lib\compiler"
exit /b 0

rem Takes the given JDK if it beats the best so far: 3 compiles scripts, 2 is supported, 1 is newer than we know.
:consider
if not exist "%~1\bin\java.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "JDK_VERSION=0"
for /f "usebackq tokens=1,* delims==" %%K in ("%~1\release") do if "%%K"=="JAVA_VERSION" set "JDK_VERSION=%%~L"
for /f "tokens=1,3 delims=.-+" %%A in ("%JDK_VERSION%.0.0") do set "JDK_FEATURE=%%A" & set "JDK_UPDATE=%%B"
if %JDK_FEATURE% lss 17 exit /b 0
set "JDK_RANK=2"
if %JDK_FEATURE% gtr 25 set "JDK_RANK=1"
if %JDK_FEATURE% equ 25 if %JDK_UPDATE% geq 3 findstr /c:"jdk.graal.compiler" "%~1\release" >nul && set "JDK_RANK=3"
if %JDK_RANK% equ 3 findstr /b "GRAALVM_VERSION" "%~1\release" >nul && set "JDK_RANK=2"
if %JDK_RANK% leq %EARSHOT_RANK% exit /b 0
set "EARSHOT_JDK=%~f1"
set "EARSHOT_RANK=%JDK_RANK%"
set "EARSHOT_FEATURE=%JDK_FEATURE%"
exit /b 0
