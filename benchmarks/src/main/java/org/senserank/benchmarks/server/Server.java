package org.senserank.benchmarks.server;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.util.IOUtils;
import org.senserank.benchmarks.data.Folders;
import org.senserank.input.InputException;

/** A Solr process with a home of its own. Closing it ends the process and removes the home. */
public final class Server implements AutoCloseable {
  private static final String VERSION = "9.10.1";
  private static final int FIRST_PORT =
      Integer.parseInt(System.getenv().getOrDefault("BENCH_PORT", "18700"));
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final Path home = Files.createTempDirectory("senserank-solr");
  private final List<String> cores = new ArrayList<>();
  private final int port;
  private final String heap;
  private final List<String> arguments;
  private volatile Process process;

  /** Starts node 0 or node 1, with a heap such as {@code 512m} and more arguments of bin/solr. */
  public Server(int node, String heap, String... arguments)
      throws IOException, InterruptedException {
    this.arguments = List.of(arguments);
    this.port = portOf(node);
    this.heap = heap;
    Files.copy(
        Folders.checkout().resolve("solr-plugin/target/senserank-solr.jar"),
        Files.createDirectory(home.resolve("lib")).resolve("senserank-solr.jar"));
    Configset.write(configset().resolve("conf"));
    RankStores.write(rankStore(), "first");
    process = launch();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    awaitCores();
  }

  /** Starts a node of a SolrCloud cluster. Node 0 runs its ZooKeeper. */
  public static Server inCloud(int node, String heap) throws IOException, InterruptedException {
    return node == 0
        ? new Server(node, heap, "-c")
        : new Server(node, heap, "-c", "-z", "127.0.0.1:" + (portOf(0) + 1000));
  }

  private Path configset() {
    return home.resolve("configsets/senserank");
  }

  /** Each node also has a port for {@code bin/solr stop}. */
  private static int portOf(int node) {
    return FIRST_PORT + 2 * node;
  }

  private static String script() {
    Path prefix = Folders.servers().resolve("solr-" + VERSION);
    Path solr = prefix.resolve("libexec/apache-solr/bin/solr");
    if (!Files.exists(solr)) {
      throw new InputException(
          "Solr is missing. Run: micromamba create -y -p "
              + prefix
              + " -c conda-forge --no-deps apache-solr="
              + VERSION);
    }
    return solr.toString();
  }

  private Process launch() throws IOException {
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    } catch (IOException e) {
      throw new InputException("Port " + port + " is in use: set BENCH_PORT");
    }
    ProcessBuilder builder =
        new ProcessBuilder(script(), "start", "-f", "--force", "-p", "" + port, "-m", heap);
    builder.command().addAll(arguments);
    Map<String, String> variables = builder.environment();
    variables.put("SOLR_HOME", home.toString());
    variables.put("SOLR_PID_DIR", home.toString());
    variables.put("SOLR_LOGS_DIR", home.resolve("logs").toString());
    variables.put("SOLR_LOG_LEVEL", "WARN");
    variables.put("SOLR_MODULES", "clustering");
    variables.put("SOLR_HOST", "127.0.0.1");
    variables.put("SOLR_JETTY_HOST", "127.0.0.1");
    variables.put("SOLR_ULIMIT_CHECKS", "false");
    variables.put("STOP_PORT", "" + (port + 1));
    String flags =
        String.join(
            " ",
            "-Dsolr.allowPaths=" + Folders.cache(),
            "-Dsolr.allowUrls=127.0.0.1:" + portOf(0) + ",127.0.0.1:" + portOf(1),
            // Java's default of 50 makes the kernel reset connections when hundreds arrive at once.
            "-Dsolr.jetty.http.acceptQueueSize=2048",
            "-XX:-CreateCoredumpOnCrash");
    variables.merge("SOLR_OPTS", flags, (given, ours) -> given + " " + ours);
    return builder
        .redirectErrorStream(true)
        .redirectOutput(home.resolve("console").toFile())
        .start();
  }

  private void awaitCores() throws IOException, InterruptedException {
    Deadline end = Deadline.inSeconds((double) PATIENCE.toSeconds());
    while (process.isAlive() && end.isAhead()) {
      Thread.sleep(200);
      try {
        if (isReady()) {
          return;
        }
      } catch (ConnectException notYet) {
        // Jetty opens its port a few seconds after the start.
      }
    }
    throw new IOException("Solr did not start: " + console());
  }

  private boolean isReady() throws IOException, InterruptedException {
    for (String core : cores) {
      if (send(core + "/select", Params.of("rows=0")).status() != 200) {
        return false;
      }
    }
    return send("admin/cores", Params.of()).status() == 200;
  }

  /** The core of this name, which is created with these parameters if it is not there yet. */
  public Core core(String name, String... pairs) throws IOException, InterruptedException {
    if (!cores.contains(name)) {
      send(
              "admin/cores",
              Params.of("action=CREATE", "configSet=senserank", "name=" + name).and(pairs))
          .ok();
      cores.add(name);
    }
    return new Core(this, name);
  }

  void unload(Core core) throws IOException, InterruptedException {
    send("admin/cores", Params.of("action=UNLOAD", "core=" + core.name())).ok();
    cores.remove(core.name());
  }

  /** Creates a collection of two shards, with two replicas of each, in this node's cluster. */
  public Core createCollection(String name) throws IOException, InterruptedException {
    Path log = home.resolve("create.log");
    ProcessBuilder create =
        new ProcessBuilder(script(), "create", "-c", name, "-d", configset().toString());
    create.command().addAll(List.of("--shards", "2", "-rf", "2"));
    create.command().addAll(List.of("--solr-url", "http://127.0.0.1:" + port));
    if (create.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IOException("Cannot create " + name + ": " + Files.readString(log));
    }
    return new Core(this, name);
  }

  public Reply send(String path, Params params) throws IOException, InterruptedException {
    return post(path, "application/x-www-form-urlencoded", params.encoded());
  }

  Reply post(String path, String type, String body) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://" + address() + "/" + path))
            .header("Content-Type", type)
            .timeout(PATIENCE)
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    long start = System.nanoTime();
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    return new Reply(response.statusCode(), response.body(), (System.nanoTime() - start) / 1e6);
  }

  String address() {
    return "127.0.0.1:" + port + "/solr";
  }

  /** The file that the engine {@code store} reads. */
  public Path rankStore() {
    return home.resolve(Configset.RANK_STORE);
  }

  /** Solr's warnings and errors. */
  public String console() throws IOException {
    return Files.readString(home.resolve("console"));
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public boolean diesWithin(int seconds) throws InterruptedException {
    return process.waitFor(seconds, TimeUnit.SECONDS);
  }

  /** Ends the process with no chance to finish its requests. */
  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  public void restart() throws IOException, InterruptedException {
    kill();
    process = launch();
    awaitCores();
  }

  @Override
  public synchronized void close() {
    kill();
    try {
      IOUtils.rm(home);
    } catch (IOException e) {
      System.err.println("Cannot remove " + home + ": " + e.getMessage());
    }
  }
}
