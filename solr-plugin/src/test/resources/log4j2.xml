<?xml version="1.0" encoding="UTF-8"?>
<!-- The tests provoke many errors on purpose, so Solr's log goes to a file. -->
<Configuration>
  <Appenders>
    <File name="file" fileName="target/solr.log" append="false">
      <PatternLayout pattern="%d %p %c{1} %m%n"/>
    </File>
  </Appenders>
  <Loggers>
    <Root level="warn">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
