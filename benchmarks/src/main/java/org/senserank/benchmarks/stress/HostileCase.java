package org.senserank.benchmarks.stress;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.senserank.benchmarks.data.GeneratedPages;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.benchmarks.server.Core;

/** A result list that is hard to cluster: its size, and the document at each place. */
record HostileCase(String name, int size, IntFunction<Map<String, Object>> documents) {
  private static final int SIZE = 100;

  private static final List<String> MARKUP =
      List.of(
          "<b>bold <i>never closed",
          "</p></div> stray ends <a href=\"unfinished",
          "<!-- open comment",
          "<script>let open = '<b>';",
          "&amp;amp;lt; &#xD800; &#99999999999; &nosuch; &#0; &",
          "<div>".repeat(20_000) + "deep",
          "<".repeat(50_000),
          "<a " + "b=c ".repeat(20_000),
          "<table><b><tr><i>".repeat(3000),
          "<![CDATA[ 1 < 2 > 0");

  private static final List<String> SCRIPTS =
      List.of(
          "🐆🚗 jaguar 👨‍👩‍👧‍👦 🇧🇷",
          "美洲豹是一种大型猫科动物 jaguar",
          "ジャガーの車 재규어 자동차",
          "اليغور حيوان יגואר ягуар",
          "เสือจากัวร์ जगुआर İSTANBUL ß",
          "z" + Character.toString(0x301).repeat(5000),
          "🐆".repeat(20_000),
          "null\0byte" + Character.toString(0x202E) + "reversed" + Character.toString(0xFFFD));

  private static final List<String> URLS =
      List.of(
          "",
          "http://",
          "://",
          "http://[::1",
          "http://a..b/%zz%",
          "http://.",
          "http://user:@:99999999999/",
          "javascript:void(0)",
          "not a url",
          "http://xn--.example/",
          "http://bücher.example/ü?#",
          "http://" + "a.".repeat(10_000) + "example",
          "http://a.example" + "/..".repeat(10_000));

  private static final List<String> RANKS =
      List.of("0", "-0.0", "-1", "NaN", "Infinity", "-Infinity", "1.7e308", "4.9e-324", "7", "0.5");

  private static final List<List<Double>> VECTORS =
      List.of(
          List.of(),
          List.of(0.0, 0.0, 0.0),
          List.of(1e18, -1e18, 1e18),
          List.of(1e-44, 0.0, 0.0),
          List.of(1.0, 2.0, 3.0));

  static List<HostileCase> all() {
    GeneratedPages generated = new GeneratedPages();
    List<Page> crawl = PublicData.webKb();
    String prose =
        PublicData.plain(crawl).stream().map(Page::text).collect(Collectors.joining(" ")).repeat(5);
    return List.of(
        new HostileCase("10,000 snippets", 10_000, at -> Core.document(generated.page(at))),
        new HostileCase(
            "10,000 snippets with links and vectors",
            10_000,
            at -> Core.withLinksAndVector(generated.page(at))),
        new HostileCase(
            "10,000 raw WebKB pages", 10_000, at -> Core.document(crawl.get(at % crawl.size()))),
        changed("20 documents of 5 MB", 20, "text", at -> prose.substring(at, at + 5_000_000)),
        changed("A 200,000-character token", SIZE, "text", at -> "ab".repeat(100_000) + at % 3),
        new HostileCase("Only stop words", SIZE, at -> Map.of("text", "the of and to be or not")),
        new HostileCase("No text at all", SIZE, at -> Map.of()),
        cycling("Broken markup", "text", MARKUP),
        cycling("Emoji and mixed scripts", "text", SCRIPTS),
        cycling("Ranks that are zero, negative, NaN, infinite or over 1", "rank", RANKS),
        cycling("Malformed URLs", "url", URLS),
        changed("Malformed links", SIZE, "links", at -> URLS.subList(0, at % URLS.size() + 1)),
        cycling("Missing, zero, huge and tiny vectors", "any_vector", VECTORS),
        cycling("Only zero vectors", "any_vector", VECTORS.subList(1, 2)));
  }

  private static HostileCase cycling(String name, String field, List<?> values) {
    return changed(name, SIZE, field, at -> values.get(at % values.size()));
  }

  /** Ordinary results with one field replaced. An empty list leaves the field out. */
  private static HostileCase changed(String name, int size, String field, IntFunction<?> values) {
    return new HostileCase(
        name,
        size,
        at -> {
          Map<String, Object> fields = Core.document(PublicData.snippets().get(at));
          fields.put(field, values.apply(at));
          fields.remove(field, List.of());
          return fields;
        });
  }
}
