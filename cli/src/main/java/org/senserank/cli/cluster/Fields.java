package org.senserank.cli.cluster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.input.InputException;
import org.senserank.input.Table;
import picocli.CommandLine.Option;

/** Which field is what: the one that a flag names, or else one with a usual name. */
final class Fields {
  private static final List<String> ID = List.of("id", "docid");
  private static final List<String> TITLE = List.of("title", "headline", "subject", "name");
  private static final List<String> TEXT =
      List.of(
          "snippet", "description", "summary", "abstract", "excerpt", "text", "content", "body");
  private static final List<String> URL = List.of("url", "link", "href", "uri");
  // Not "rank": in a result list that is most often the position.
  private static final List<String> RANK = List.of("pagerank", "linkrank");
  private static final List<String> LINKS = List.of("links", "outlinks");
  private static final List<String> VECTOR = List.of("vector", "embedding");
  private static final List<String> QUERY = List.of("query");

  /** The endings of Solr's dynamic fields, as in {@code title_txt_en}. */
  private static final Pattern TYPE_SUFFIX = Pattern.compile("_(t|s|ss|d|f|txt(_[a-z]+)?)$");

  @Option(
      names = "--id-field",
      paramLabel = "NAME",
      description = "Default: id, or else the result's position.")
  private @Nullable String id;

  @Option(
      names = "--title-field",
      paramLabel = "NAME",
      description = "Default: title, headline, subject or name.")
  private @Nullable String title;

  @Option(
      names = "--text-field",
      paramLabel = "NAME",
      split = ",",
      description =
          "Default: all of snippet, description, summary, abstract, excerpt, text, content and body.")
  private List<String> text = new ArrayList<>();

  @Option(
      names = "--url-field",
      paramLabel = "NAME",
      description = "Default: url, link, href or uri.")
  private @Nullable String url;

  @Option(
      names = "--rank-field",
      paramLabel = "NAME",
      description = "Link PageRank. Default: pagerank or linkrank.")
  private @Nullable String rank;

  @Option(names = "--links-field", paramLabel = "NAME", description = "Default: links or outlinks.")
  private @Nullable String links;

  @Option(
      names = "--vector-field",
      paramLabel = "NAME",
      description = "Default: vector or embedding.")
  private @Nullable String vector;

  /** For each part of a result, the fields that hold it, as the file spells them, best first. */
  record Found(
      List<String> id,
      List<String> title,
      List<String> text,
      List<String> url,
      List<String> rank,
      List<String> links,
      List<String> vector,
      List<String> query) {}

  static boolean isUsualText(String name) {
    return TEXT.contains(Table.key(name));
  }

  /** The names by which a table's header row can be known. */
  List<String> expected() {
    List<String> names = new ArrayList<>(text);
    Stream.of(id, title, url, rank, links, vector).flatMap(Stream::ofNullable).forEach(names::add);
    Stream.of(ID, TITLE, TEXT, URL, RANK, LINKS, VECTOR, QUERY).forEach(names::addAll);
    return names;
  }

  Found findIn(String file, Collection<String> present) {
    Finder finder = new Finder(file, present);
    Found found =
        new Found(
            finder.find(id, ID),
            finder.find(title, TITLE),
            text.isEmpty()
                ? finder.find(null, TEXT)
                : text.stream().flatMap(name -> finder.require(name).stream()).toList(),
            finder.find(url, URL),
            finder.find(rank, RANK),
            finder.find(links, LINKS),
            finder.find(vector, VECTOR),
            finder.find(null, QUERY));
    if (found.title().isEmpty() && found.text().isEmpty()) {
      throw new InputException(
          file, "no title or text among the fields " + present + "; name it with --text-field");
    }
    return found;
  }

  private record Finder(String file, Collection<String> present) {
    List<String> find(@Nullable String chosen, List<String> usual) {
      return chosen != null
          ? require(chosen)
          : usual.stream().flatMap(name -> spellings(name).stream()).toList();
    }

    List<String> require(String name) {
      List<String> spellings = present.contains(name) ? List.of(name) : spellings(name);
      if (spellings.isEmpty()) {
        throw new InputException(file, "no field is named " + name + "; the fields are " + present);
      }
      return spellings;
    }

    private List<String> spellings(String name) {
      String key = Table.key(name);
      return present.stream()
          .filter(
              each ->
                  key.equals(Table.key(each))
                      || key.equals(Table.key(TYPE_SUFFIX.matcher(each).replaceFirst(""))))
          .toList();
    }
  }
}
