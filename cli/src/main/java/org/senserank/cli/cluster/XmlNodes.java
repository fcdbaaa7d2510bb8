package org.senserank.cli.cluster;

import java.io.InputStream;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.transform.stream.StreamSource;
import org.jspecify.annotations.Nullable;
import org.senserank.input.InputException;

/**
 * Reads XML, such as Carrot2's, Solr's, RSS and Atom. Attributes and inner elements are fields.
 * Solr's elements go by their {@code name}, so its XML gives the same tree as its JSON.
 */
final class XmlNodes {
  private static final Set<String> NAMED_BY_ATTRIBUTE =
      Set.of(
          "lst", "arr", "result", "str", "int", "long", "float", "double", "bool", "date", "null",
          "field");

  /** These are items of a list even when there is only one. */
  private static final Set<String> ITEMS = Set.of("doc", "document", "item", "entry");

  private static final int DEEPEST = 200;

  private final String file;
  private final XMLStreamReader reader;

  /** All character data of the elements that are open. */
  private final StringBuilder text = new StringBuilder();

  private XmlNodes(String file, XMLStreamReader reader) {
    this.file = file;
    this.reader = reader;
  }

  static List<Node> read(String file, Reader text) {
    return read(file, new StreamSource(text));
  }

  /** For a document whose declaration names its encoding. */
  static List<Node> read(String file, InputStream bytes) {
    return read(file, new StreamSource(bytes));
  }

  private static List<Node> read(String file, StreamSource source) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    // A result list has no business opening other files or addresses.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try {
      XMLStreamReader reader = factory.createXMLStreamReader(source);
      Node top = new Node(1, false);
      XmlNodes nodes = new XmlNodes(file, reader);
      while (reader.hasNext()) {
        if (reader.next() == XMLStreamConstants.START_ELEMENT) {
          nodes.readElement(top, null, 0);
        }
      }
      return top.children().isEmpty() ? List.of(top) : top.children().values().iterator().next();
    } catch (XMLStreamException e) {
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
      long line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
      throw new InputException(file, line, "not valid XML: " + cause);
    }
  }

  /** Adds the element at hand to its parent: under the array's name, if it is in one of Solr's. */
  private void readElement(Node parent, @Nullable String array, int depth)
      throws XMLStreamException {
    long line = reader.getLocation().getLineNumber();
    if (depth > DEEPEST) {
      throw new InputException(file, line, "has elements more than " + DEEPEST + " deep");
    }
    String tag = reader.getLocalName();
    String given = NAMED_BY_ATTRIBUTE.contains(tag) ? reader.getAttributeValue(null, "name") : null;
    String name = array != null ? array : given != null ? given : tag.equals("doc") ? "docs" : tag;
    boolean isArray = tag.equals("arr");
    Node node = isArray ? parent : new Node(line, array != null || ITEMS.contains(tag));
    for (int i = 0; given == null && !isArray && i < reader.getAttributeCount(); i++) {
      node.addValue(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
    }
    if (tag.equals("result") && reader.getAttributeValue(null, "numFound") != null) {
      node.addValue("docs", "");
    }
    int start = text.length();
    boolean isText = "xhtml".equals(reader.getAttributeValue(null, "type"));
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        readElement(node, isArray ? name : null, depth + 1);
      } else if (reader.isCharacters()) {
        text.append(reader.getText());
        isText |= !reader.isWhiteSpace();
      }
    }
    boolean hasParts = !node.values().isEmpty() || !node.children().isEmpty();
    if (isText || !hasParts || isArray) {
      parent.addValue(name, isText ? text.substring(start) : "");
    }
    if (hasParts && !isArray) {
      parent.addChild(file, name, node);
    }
  }
}
