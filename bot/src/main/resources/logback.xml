<configuration>
  <!-- Standard error, so that the console's standard output is only its replies. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <charset>UTF-8</charset>
      <layout class="montjoy.bot.hosting.LogLine"/>
    </encoder>
  </appender>
  <logger name="montjoy" level="info"/>
  <root level="warn">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
