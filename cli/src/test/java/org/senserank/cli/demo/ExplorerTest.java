package org.senserank.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.senserank.evaluation.data.Topic;

class ExplorerTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

  private static Browser browser;
  private static DemoServer sample;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.start();
    sample = RunningDemo.with();
  }

  @AfterAll
  static void stop() throws IOException {
    if (browser != null) {
      browser.close();
    }
    if (sample != null) {
      sample.close();
    }
  }

  @BeforeEach
  void useADesktop() {
    browser.resize(1200, 760);
    errors();
  }

  /** What the console has gained since the last call; an outside asset would be among it. */
  private static List<String> errors() {
    return browser.driver().manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  private static void press(CharSequence keys) {
    new Actions(browser.driver()).sendKeys(keys).perform();
  }

  private static String focusedId() {
    return browser.driver().switchTo().activeElement().getDomAttribute("id");
  }

  @Test
  void aClickNarrowsAndExplainsAndBackUndoesIt() throws IOException {
    browser.open(sample, "?q=jaguar");
    browser.screenshot("all");
    List<Integer> sizes =
        browser.texts(".senses .size").stream().skip(1).map(Integer::valueOf).toList();
    assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(48);
    assertThat(browser.texts(".treemap a")).hasSameSizeAs(sizes).hasSizeGreaterThan(2);

    browser.click(".treemap a:nth-child(2)");
    assertThat(browser.driver().getCurrentUrl()).endsWith("?q=jaguar&sense=2");
    assertThat(browser.find("#results-heading").getText()).startsWith(sizes.get(1) + " results in");
    assertThat(browser.texts(".why dt")).contains("terms", "links");
    assertThat(browser.texts(".why svg text")).hasSizeGreaterThan(2);
    assertThat(browser.texts(".why svg line")).isNotEmpty();
    browser.screenshot("explorer");

    browser.driver().navigate().back();
    browser.settle();
    assertThat(browser.find("#results-heading").getText()).isEqualTo("48 results");
    assertThat(browser.texts(".why")).isEmpty();
    assertThat(errors()).isEmpty();
  }

  @Test
  void resultsComeInPages() {
    browser.open(sample, "?q=jaguar&page=4");
    browser.click("#page-next");
    assertThat(browser.texts(".results li")).hasSize(8);
    assertThat(browser.texts(".pager a")).containsExactly("Previous");
  }

  @Test
  void itWorksByKeyboardAlone() throws IOException {
    browser.open(sample, "");
    browser.screenshot("start");
    press("crane" + Keys.ENTER);
    browser.settle();
    for (int tabs = 0; tabs < 15 && !"sense-1".equals(focusedId()); tabs++) {
      press(Keys.TAB);
    }
    press(Keys.ENTER);
    browser.settle();
    assertThat(browser.driver().getCurrentUrl()).endsWith("?q=crane&sense=1");
    assertThat(focusedId()).isEqualTo("sense-1");
  }

  @Test
  void methodsStandBesideTheGoldSenses() throws IOException {
    browser.open(sample, "?q=mercury&view=compare");
    browser.screenshot("compare");
    assertThat(browser.texts(".method h2"))
        .containsExactly("Gold senses", "Content only", "Links only", "Fused", "Lingo", "STC");
    assertThat(browser.texts(".figures").subList(1, 6))
        .allMatch(figures -> figures.matches("−?[01]\\.\\d\\d ARI\\s+\\d+ ms"));
    assertThat(errors()).isEmpty();

    browser.open(sample, "?q=habitat&view=compare");
    assertThat(browser.texts(".figures"))
        .hasSize(5)
        .allMatch(figures -> figures.matches("\\d+ ms"));
  }

  @Test
  void aPhoneNeedsNoSidewaysScrolling() throws IOException {
    browser.resize(360, 780);
    for (String view : List.of("sense=1", "view=compare")) {
      browser.open(sample, "?q=python&" + view);
      browser.screenshot("phone-" + view.substring(0, view.indexOf('=')));
      assertThat(browser.driver().executeScript("return document.documentElement.scrollWidth"))
          .isEqualTo(360L);
    }
  }

  @Test
  void noResultsAndSolrsErrorsAreSaidPlainly() {
    browser.open(sample, "?q=zzzz");
    assertThat(browser.find(".notice").getText()).contains("No page matches “zzzz”");
    // Solr forgives anything typed, so a wrong parameter has to be slipped in.
    browser
        .driver()
        .executeScript(
            """
        const send = fetch;
        fetch = (url, options) => send(url + "?clustering.algorithm=magic", options);""");
    browser.click("#examples a");
    assertThat(browser.find("[role=alert]").getText()).contains("The search failed", "magic");
  }

  @Test
  void textStaysTextAndAStoppedServerIsReported() throws IOException {
    try (DemoServer server = RunningDemo.with(new PagesWithMarkup())) {
      browser.open(server, "?q=bold");
      assertThat(browser.texts(".results h3")).containsOnly(MARKUP);
      assertThat(browser.texts(".results li p")).containsOnly(MARKUP);
      assertThat(browser.texts("main img, .results b, footer img")).isEmpty();
      assertThat(browser.texts(".results a")).hasSize(1);
      assertThat(browser.find(".results a").getDomAttribute("href"))
          .isEqualTo("https://a.example/");
      assertThat(errors()).isEmpty();
    }
    browser.click("form button");
    assertThat(browser.find("[role=alert]").getText()).contains("Solr does not answer");
  }

  private record PagesWithMarkup() implements Pages {
    @Override
    public String description() {
      return MARKUP;
    }

    @Override
    public List<Topic> topics() {
      return List.of();
    }

    @Override
    public void forEach(Consumer<SolrInputDocument> sink) {
      for (String url :
          List.of(
              "https://a.example/",
              "javascript:alert(1)//https://",
              "data:text/html,x",
              "//b.example/")) {
        sink.accept(new SolrInputDocument("id", url, "url", url, "title", MARKUP, "text", MARKUP));
      }
    }
  }
}
