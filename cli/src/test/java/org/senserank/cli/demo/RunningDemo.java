package org.senserank.cli.demo;

import java.io.IOException;
import org.senserank.graph.Monitor;
import picocli.CommandLine;

/** Starts the demo's server on a free port. */
final class RunningDemo {
  private RunningDemo() {}

  static DemoServer with(String... flags) throws IOException {
    return with(CommandLine.populateCommand(new PageOptions(), flags).open(Monitor.SILENT));
  }

  static DemoServer with(Pages pages) throws IOException {
    DemoServer server = new DemoServer(0);
    server.serve(pages, () -> {});
    return server;
  }
}
