package org.senserank.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.solr.common.SolrInputDocument;

/** Generated documents whose senses are beyond doubt. An id starts with its document's sense. */
final class Samples {
  static final int JAGUARS = 36;
  static final List<String> SENSES = List.of("car", "cat", "mac");

  static final List<String> ODD_IDS =
      List.of(
          "a,b",
          "a|b",
          "it's",
          "say \"hi\"",
          "{!lucene}*:*",
          "${q}",
          "$q",
          "back\\slash",
          "end\\",
          " spaced ",
          "tab\there",
          "line\nbreak",
          "\uE000",
          "\uD83D\uDC06",
          "}",
          "a",
          "b");

  private static final Map<String, List<String>> WORDS =
      Map.of(
          "car", words("engine sedan dealer luxury coupe gearbox horsepower leather"),
          "cat", words("rainforest predator spotted prey habitat amazon cubs hunting"),
          "mac", words("macintosh software kernel desktop upgrade finder installer release"));

  private Samples() {}

  static List<SolrInputDocument> all() {
    List<SolrInputDocument> all = new ArrayList<>();
    jaguars(all);
    signals(all);
    languages(all);
    badData(all);
    for (int i = 0; i < ODD_IDS.size(); i++) {
      all.add(document("odd", ODD_IDS.get(i), i, sentence(WORDS.get(SENSES.get(i % 2)), i, " ")));
    }
    for (int i = 0; i < 200; i++) {
      all.add(
          document(
              "filler",
              "filler" + i,
              i,
              "Notice " + i + " about parking permits and opening hours"));
    }
    return all;
  }

  /** All the cars rank first, then the cats, then the software. */
  private static void jaguars(List<SolrInputDocument> all) {
    for (int i = 0; i < JAGUARS; i++) {
      String sense = SENSES.get(i / 12);
      String text = "The jaguar: " + sentence(WORDS.get(sense), i, " ") + ".";
      SolrInputDocument document = document("jaguar", sense + i, i, text);
      document.setField("title", "Jaguar " + WORDS.get(sense).get(i % 2));
      document.setField("site", "site" + i / 2);
      document.setField("docValues", text);
      document.setField("copied", text);
      document.setField(
          "links",
          List.of(
              "https://" + sense + ".org/" + i % 3,
              "https://" + sense + ".org/",
              "https://left.org/a"));
      all.add(document);
    }
  }

  /** The text says nothing; links, vectors, ranks and sites each tell left from right. */
  private static void signals(List<SolrInputDocument> all) {
    for (int i = 0; i < 20; i++) {
      String side = i % 2 == 0 ? "left" : "right";
      SolrInputDocument document = document("signals", side + i, i, (char) ('a' + i) + "qq");
      document.setField("url", "https://www." + side + ".com/?" + i);
      document.setField("genre", i % 2 == 0 ? "Poetry" : "Travel");
      document.setField("rank", i % 2 == 0 ? 0.01 : 0.00001);
      document.setField(
          "links", List.of("https://" + side + ".org/a", "https://" + side + ".org/b"));
      List<Integer> vector = i % 2 == 0 ? List.of(100, 0, i, 5) : List.of(0, -100, 5, i);
      List.of("floats", "storedFloats", "bytes", "storedBytes")
          .forEach(field -> document.setField(field, vector));
      all.add(document);
    }
    all.add(document("signals", "bare", 20, "Nothing else"));
  }

  private static void languages(List<SolrInputDocument> all) {
    twoSenses(
        all,
        "de",
        " ",
        "Kredit Zinsen Konto Sparkasse Darlehen Filiale und die",
        "Garten Holz Sitzen Lehne Schatten Wiese und die");
    twoSenses(all, "zh", "", "手机 电脑 软件 公司 发布 系统 屏幕 芯片", "水果 营养 果园 种植 甜味 果汁 丰收 果树");
    twoSenses(all, "ja", "の", "電話 会社 発表 画面 開発 新型 端末 販売", "果物 栄養 農園 栽培 青森 収穫 品種 果汁");
    twoSenses(
        all,
        "x",
        "x",
        "apple pear plum peach cherry melon grape lemon",
        "iron zinc lead copper silver gold nickel cobalt");
    twoSenses(
        all, "en", " ", String.join(" ", WORDS.get("car")), String.join(" ", WORDS.get("cat")));
    for (int i = 0; i < 12; i++) {
      String plural = i % 4 < 2 ? "s" : "";
      List<String> words =
          i % 2 == 0 ? words("cat kitten whisker paw") : words("engine wheel brake piston");
      all.add(
          document(
              "plurals",
              (i % 2 == 0 ? "left" : "right") + "-plural" + i,
              i,
              String.join(plural + " ", words) + plural + " " + (char) ('a' + i) + "qq"));
    }
  }

  private static void twoSenses(
      List<SolrInputDocument> all, String set, String glue, String left, String right) {
    List<String> spellings =
        set.equals("de")
            ? List.of("de", "de_CH", "German", "DEU")
            : List.of(set, "Klingon", "en-US", "uk");
    for (int i = 0; i < 16; i++) {
      String text = sentence(words(i % 2 == 0 ? left : right), i, glue);
      SolrInputDocument document =
          document(set, (i % 2 == 0 ? "left-" : "right-") + set + i, i, text);
      document.setField("text_" + set, text);
      if (!set.equals("en") || i > 1) {
        document.setField("lang", spellings.get(i % spellings.size()));
      }
      all.add(document);
    }
  }

  private static void badData(List<SolrInputDocument> all) {
    List<String> texts =
        List.of(
            "lorem ipsum dolor ".repeat(300_000),
            "z".repeat(200_000),
            "the of and to",
            "<p <b>broken &#xZZ; <!-- <script>",
            "\uD83D\uDC06 ягуар 豹 نمر jaguar",
            "",
            " ",
            "\0",
            "\uD83D\uDC06".repeat(20_000));
    List<Double> ranks =
        List.of(0.0, -1.0, Double.NaN, Double.POSITIVE_INFINITY, 7e30, Double.MIN_VALUE);
    List<String> urls =
        List.of(
            "", "http://", "::::", "http://[", "javascript:alert(1)", "http://" + "a".repeat(5000));
    for (int i = 0; i < texts.size() * 2; i++) {
      SolrInputDocument document = document("bad", "bad" + i, i, "short");
      document.setField("text_bad", texts.get(i / 2));
      document.setField("rank", ranks.get(i % ranks.size()));
      document.setField("url", urls.get(i % urls.size()));
      document.setField("links", urls);
      if (i % 3 > 0) {
        document.setField("floats", List.of(i % 3 - 1, 0, 0, 0));
      }
      all.add(document);
    }
    for (int i = 0; i < 12; i++) {
      // Far from the match, the words pair the documents up the other way.
      String far = (sentence(WORDS.get(i % 4 < 2 ? "mac" : "car"), i, " ") + ". ").repeat(20);
      String near =
          sentence(
              words(
                  i % 2 == 0
                      ? "apple pear plum peach cherry melon grape lemon"
                      : "iron zinc lead copper silver gold nickel cobalt"),
              i,
              " ");
      all.add(
          document(
              "long",
              (i % 2 == 0 ? "left" : "right") + "-long" + i,
              i,
              far + near + " needle " + near + ". " + far));
    }
  }

  static SolrInputDocument document(String set, String id, int position, String text) {
    SolrInputDocument document = new SolrInputDocument("id", id, "set", set, "text", text);
    document.setField("position", position);
    return document;
  }

  private static String sentence(List<String> words, int seed, String glue) {
    List<String> shuffled = new ArrayList<>(words);
    Collections.shuffle(shuffled, new Random(seed * 7919L));
    return String.join(glue, shuffled.subList(0, 6));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  /** The jaguar pages, with only the fields that the shipped configset has too. */
  static List<SolrInputDocument> plainJaguars() {
    List<SolrInputDocument> jaguars = all().subList(0, JAGUARS);
    jaguars.forEach(document -> document.keySet().retainAll(Set.of("id", "title", "text")));
    return jaguars;
  }
}
