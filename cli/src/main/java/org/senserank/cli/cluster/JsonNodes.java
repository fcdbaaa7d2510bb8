package org.senserank.cli.cluster;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.senserank.input.InputException;

/** Reads JSON or JSON Lines. It streams tokens, as Jackson's own tree has no line numbers. */
final class JsonNodes {
  private final String file;
  private final JsonParser parser;

  private JsonNodes(String file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /** The objects at the top, whether in an array or one after another. */
  static List<Node> read(String file, Reader text) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    try (JsonParser parser = factory.createParser(text)) {
      try {
        return new JsonNodes(file, parser).readRoots();
      } catch (JsonProcessingException e) {
        String cause = e instanceof JsonEOFException ? "it is cut short" : e.getOriginalMessage();
        throw new InputException(
            file, parser.currentLocation().getLineNr(), "not valid JSON: " + cause);
      }
    }
  }

  private List<Node> readRoots() throws IOException {
    List<Node> roots = new ArrayList<>();
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (token == JsonToken.START_OBJECT) {
        Node.requireRoom(roots, file, line());
        roots.add(readObject(parser.getParsingContext().getParent().inArray()));
      } else if (token.isScalarValue()) {
        throw new InputException(
            file, line(), "each result must be a JSON object, such as {\"title\": \"...\"}");
      }
    }
    return roots;
  }

  private Node readObject(boolean listed) throws IOException {
    Node node = new Node(line(), listed);
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      parser.nextToken();
      readValue(node, name, false);
    }
    return node;
  }

  private void readValue(Node parent, String name, boolean listed) throws IOException {
    if (parser.isExpectedStartObjectToken()) {
      parent.addChild(file, name, readObject(listed));
    } else if (!parser.isExpectedStartArrayToken()) {
      parent.addValue(name, parser.hasToken(JsonToken.VALUE_NULL) ? "" : parser.getText());
    } else if (parser.nextToken() == JsonToken.END_ARRAY) {
      parent.addValue(name, "");
    } else {
      do {
        readValue(parent, name, true);
      } while (parser.nextToken() != JsonToken.END_ARRAY);
    }
  }

  private long line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
