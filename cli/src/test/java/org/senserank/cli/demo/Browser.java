package org.senserank.cli.demo;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium, from the PATH or from SENSERANK_CHROMIUM and SENSERANK_CHROMEDRIVER. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Skips the calling test where there is no browser. Nothing is ever downloaded. */
  static Browser start() {
    Optional<File> chromium =
        locate("SENSERANK_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = locate("SENSERANK_CHROMEDRIVER", "chromedriver");
    if (chromium.isEmpty() || driver.isEmpty()) {
      String message =
          "Skipping the explorer's tests: put chromium and chromedriver on the PATH, or set SENSERANK_CHROMIUM and SENSERANK_CHROMEDRIVER.";
      System.err.println(message);
      abort(message);
    }
    ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--hide-scrollbars",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build();
    Browser browser = new Browser(new ChromeDriver(service, options));
    browser.driver().manage().timeouts().scriptTimeout(PATIENCE);
    return browser;
  }

  private static Optional<File> locate(String setting, String... names) {
    return Optional.ofNullable(System.getenv(setting))
        .map(File::new)
        .or(
            () ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                    .filter(File::canExecute)
                    .findFirst());
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1.5, "mobile", false));
  }

  void open(DemoServer server, String query) {
    driver.get(server.address() + query);
    settle();
  }

  /** Waits until the page has drawn what its URL asks for. */
  void settle() {
    driver.executeAsyncScript(
        """
        const poll = () => setTimeout(
          document.querySelector("main[aria-busy=false]") ? arguments[0] : poll, 20);
        setTimeout(poll, 20);""");
  }

  void click(String selector) {
    find(selector).click();
    settle();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  /** Saves what the window shows under target/screenshots. */
  void screenshot(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
