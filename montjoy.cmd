@echo off
rem Builds the jar when it is missing, then runs it. After an upgrade, delete bot\target\montjoy.jar.
setlocal
set "jar=%~dp0bot\target\montjoy.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%jar%" goto run

echo Building Montjoy. The first time, this downloads its libraries and takes a minute or two. 1>&2
call mvn -B -q -f "%~dp0pom.xml" -Dquick -Dmaven.test.skip clean package <nul 1>&2
if not errorlevel 1 goto run
if exist "%jar%" del "%jar%"
echo Montjoy could not be built. It needs JDK 17 and Maven 3.8, or later, on the PATH. 1>&2
exit /b 1

:run
"%java%" -XX:+IgnoreUnrecognizedVMOptions -XX:MaxInlineLevel=5 -XX:InlineSmallCode=600 %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
