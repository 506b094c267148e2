FROM debian:bookworm-slim AS build
# The JDK's install script needs the manual's folder, which the slim image leaves out.
RUN mkdir -p /usr/share/man/man1 \
    && apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jdk-headless maven
WORKDIR /src
COPY . .
RUN mvn -B -ntp -Dquick -Dmaven.test.skip package

FROM debian:bookworm-slim
# Java draws the map's text with FreeType and HarfBuzz, which the headless JRE need not bring with it.
RUN mkdir -p /usr/share/man/man1 \
    && apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jre-headless libfreetype6 libharfbuzz0b \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin montjoy \
    && install -d -o montjoy -g montjoy /data
COPY --from=build /src/bot/target/montjoy.jar /opt/montjoy.jar
USER 10001:10001
ENV MONTJOY_DATA=/data HEALTH_PORT=8080 LANG=C.UTF-8 \
    JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=50 -XX:+UseSerialGC -XX:MetaspaceSize=128m -XX:MaxInlineLevel=5 -XX:InlineSmallCode=600"
WORKDIR /data
VOLUME /data
# The image has no curl, and bash can ask for itself.
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/$HEALTH_PORT && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["java", "-jar", "/opt/montjoy.jar"]
CMD ["bot"]
