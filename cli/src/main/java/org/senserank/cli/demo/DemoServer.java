package org.senserank.cli.demo;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Properties;
import javax.servlet.DispatcherType;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;
import org.eclipse.jetty.servlet.DefaultServlet;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;
import org.eclipse.jetty.util.component.LifeCycle;
import org.senserank.input.InputException;

/** Jetty with Solr and the explorer. The index lives in a temporary folder until it is closed. */
final class DemoServer implements Closeable {
  static final String SOLR_PATH = "/solr";
  static final String SELECT_PATH = SOLR_PATH + "/" + Index.CORE + "/select";
  private static final String LOOPBACK = "127.0.0.1";

  private final Server jetty = new Server();
  private final ServerConnector connector = new ServerConnector(jetty);
  private final Deque<Closeable> toClose = new ArrayDeque<>();
  private final Path home;
  private volatile boolean closed;

  /** Takes the port at once, so that a busy one is reported before any slow work. */
  DemoServer(int port) throws IOException {
    connector.setHost(LOOPBACK);
    connector.setPort(port);
    try {
      connector.open();
    } catch (IOException e) {
      String cause =
          e.getCause() instanceof BindException bind ? bind.getMessage() : e.getMessage();
      throw new InputException(
          "cannot listen on port " + port + " (" + cause + "); choose another with --port");
    }
    jetty.addConnector(connector);
    home = Files.createTempDirectory("senserank-demo-");
    toClose.push(() -> IOUtils.rm(home));
    toClose.push(connector);
  }

  /** Makes Ctrl-C and {@code kill} remove the index too. */
  void closeAtExit() {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> IOUtils.closeWhileHandlingException(this)));
  }

  URI address() {
    return URI.create("http://" + LOOPBACK + ":" + connector.getLocalPort() + "/");
  }

  /** Starts Solr and indexes the pages. Requests wait until that is done. */
  Index serve(Pages pages, Runnable pageDone) throws IOException {
    Index index = new Index(home);
    start(index::start, index::close);
    index.add(pages, pageDone);
    Gate gate = new Gate();
    gate.setHandler(new ContextHandlerCollection(solr(index), explorer(pages, index)));
    jetty.setHandler(gate);
    start(() -> LifeCycle.start(jetty), () -> LifeCycle.stop(jetty));
    return index;
  }

  /** Ctrl-C may close the server at any moment, and what starts after that would leave files. */
  private synchronized void start(Runnable start, Closeable stop) throws IOException {
    if (closed) {
      throw new IOException("the demo was stopped");
    }
    toClose.push(stop);
    start.run();
  }

  private ServletContextHandler solr(Index index) {
    ServletContextHandler context = new ServletContextHandler(null, SOLR_PATH);
    context.setAttribute(SolrDispatchFilter.SOLRHOME_ATTRIBUTE, home.toString());
    context.addEventListener(
        new CoreContainerProvider() {
          @Override
          protected CoreContainer createCoreContainer(Path unusedHome, Properties unused) {
            return index.cores();
          }
        });
    context.addFilter(SolrDispatchFilter.class, "/*", EnumSet.of(DispatcherType.REQUEST));
    return context;
  }

  private static ServletContextHandler explorer(Pages pages, Index index) {
    ServletContextHandler context = new ServletContextHandler(null, "/");
    context.addServlet(new ServletHolder(new ExplorerApi(pages, index)), "/demo/*");
    context.addServlet(files("/explorer/", "index.html"), "/*");
    context.addServlet(files("/META-INF/resources/webjars/d3/7.9.0/dist/", "d3.min.js"), "/d3/*");
    return context;
  }

  private static ServletHolder files(String folder, String member) {
    String url = Objects.requireNonNull(DemoServer.class.getResource(folder + member)).toString();
    ServletHolder holder = new ServletHolder(new DefaultServlet());
    holder.setInitParameter("resourceBase", url.substring(0, url.length() - member.length()));
    holder.setInitParameter("pathInfoOnly", "true");
    holder.setInitParameter("dirAllowed", "false");
    return holder;
  }

  void awaitStop() throws InterruptedException {
    jetty.join();
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      IOUtils.close(toClose);
    }
  }
}
