package org.senserank.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.senserank.input.InputException;

/** Jetty on 127.0.0.1, behind the {@link Gate}. */
public final class LoopbackServer implements Closeable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int HIGHEST_PORT = 65_535;

  /** Room for the longest query in any script, with settings and other programs' cookies. */
  private static final int HEADER_BYTES = 64 * 1024;

  private final Server jetty = new Server();
  private final ServerConnector connector;
  private final String root;

  /** Takes the port at once, so that a busy one is reported before any slow work. */
  public LoopbackServer(int port) {
    this(port, "/");
  }

  /** Serves only the paths under {@code root}, which starts and ends with a slash. */
  LoopbackServer(int port, String root) {
    this.root = root;
    if (port < 0 || port > HIGHEST_PORT) {
      throw new InputException("--port must be from 0 to " + HIGHEST_PORT);
    }
    HttpConfiguration http = new HttpConfiguration();
    http.setRequestHeaderSize(HEADER_BYTES);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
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
    jetty.setErrorHandler(new LongAddressMessage());
  }

  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + connector.getLocalPort() + root);
  }

  /** Starts to answer. Requests that came earlier have waited. */
  public void start(Handler handler) {
    Gate gate = new Gate(root);
    gate.setHandler(handler);
    jetty.setHandler(gate);
    LifeCycle.start(jetty);
  }

  public void awaitStop() throws InterruptedException {
    jetty.join();
  }

  @Override
  public void close() {
    LifeCycle.stop(jetty);
    connector.close();
  }

  private static final class LongAddressMessage extends ErrorHandler {
    @Override
    public ByteBuffer badMessageError(int status, String reason, HttpFields.Mutable fields) {
      if (status != HttpStatus.URI_TOO_LONG_414) {
        return super.badMessageError(status, reason, fields);
      }
      fields.put(HttpHeader.CONTENT_TYPE, "text/plain;charset=utf-8");
      return UTF_8.encode(Question.TOO_LONG);
    }
  }
}
