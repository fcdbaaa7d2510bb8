@echo off
rem Runs SenseRank from an unpacked release, or from a checkout, which it builds once.
rem JAVA_HOME picks the Java; JAVA_OPTS adds JVM flags, such as -Xmx8g.
setlocal
set "root=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo senserank: needs Java 17 or later, and cannot start it. The cause follows. 1>&2
  "%java%" -version 1>&2
  exit /b 1
)

set "major=0"
for /f "tokens=3 delims=.- " %%v in ('call "%java%" -version 2^>^&1 ^| findstr /c:" version "') do set "major=%%v"
set major=%major:"=%
if %major% lss 17 (
  echo senserank: needs Java 17 or later. Install it, or set JAVA_HOME. 1>&2
  exit /b 1
)

set "jar=%root%\cli\senserank-cli.jar"
if exist "%root%\pom.xml" set "jar=%root%\cli\target\senserank-cli.jar"
if not exist "%jar%" (
  echo Building SenseRank. The first build downloads its libraries and takes a minute or two. 1>&2
  call mvn -B -q -f "%root%\pom.xml" -Dquick -Dmaven.test.skip -pl cli -am package 1>&2
  if errorlevel 1 exit /b 1
)

set "flags=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:MaxRAMPercentage=50"
set "long="
for %%c in (graph demo data tune explore) do if "%~1"=="%%c" set "long=yes"
if "%~1"=="eval" for %%a in (%*) do if "%%~a"=="--report" set "long=yes"
if defined long set "flags=-XX:+UseParallelGC -XX:MaxRAMPercentage=70"
if %major% geq 23 set "flags=%flags% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"

"%java%" %flags% -Dfile.encoding=UTF-8 -Djava.awt.headless=true %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
