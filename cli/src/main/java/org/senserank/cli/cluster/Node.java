package org.senserank.cli.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.senserank.Algorithm;
import org.senserank.input.InputException;

/**
 * A JSON object or an XML element. An array is several values or children under one name.
 *
 * @param listed whether it is an item of a list, even of a list of one
 */
record Node(
    long line, boolean listed, Map<String, List<String>> values, Map<String, List<Node>> children) {

  Node(long line, boolean listed) {
    this(line, listed, new LinkedHashMap<>(), new LinkedHashMap<>());
  }

  Node asListed() {
    return listed ? this : new Node(line, true, values, children);
  }

  /** The same, with this id unless it has one. */
  Node withId(String id) {
    Map<String, List<String>> all = new LinkedHashMap<>(values);
    all.putIfAbsent("id", List.of(id));
    return new Node(line, listed, all, children);
  }

  /** Records that the field exists, and its text unless that is blank. */
  void addValue(String name, String text) {
    List<String> known = values.computeIfAbsent(name, unused -> new ArrayList<>(1));
    if (!text.isBlank()) {
      known.add(text.strip());
    }
  }

  void addChild(String file, String name, Node child) {
    List<Node> known = children.computeIfAbsent(name, unused -> new ArrayList<>(1));
    requireRoom(known, file, child.line());
    known.add(child);
  }

  /** Refuses a list that is full, before its file is read to the end. */
  static void requireRoom(List<?> list, String file, long line) {
    if (list.size() >= Algorithm.MAX_RESULTS) {
      throw new InputException(
          file,
          line,
          "more than " + Algorithm.MAX_RESULTS + " results, the most that one list may hold");
    }
  }

  /** All values at any depth, by dotted path. */
  Map<String, List<String>> fields() {
    return fields((path, nodes) -> true);
  }

  /** The same, but only below the children that are entered. */
  Map<String, List<String>> fields(BiPredicate<String, List<Node>> enter) {
    if (children.isEmpty()) {
      return values;
    }
    Map<String, List<String>> fields = new LinkedHashMap<>();
    collect("", enter, fields);
    return fields;
  }

  static String join(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  private void collect(
      String path, BiPredicate<String, List<Node>> enter, Map<String, List<String>> fields) {
    values.forEach(
        (name, texts) ->
            fields.computeIfAbsent(join(path, name), unused -> new ArrayList<>(1)).addAll(texts));
    children.forEach(
        (name, nodes) -> {
          if (enter.test(join(path, name), nodes)) {
            nodes.forEach(node -> node.collect(join(path, name), enter, fields));
          }
        });
  }
}
