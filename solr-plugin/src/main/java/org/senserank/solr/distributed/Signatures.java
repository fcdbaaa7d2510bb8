package org.senserank.solr.distributed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.CoreContainer;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.Parameter;

/**
 * Lets a shard tell its coordinator from a client that poses as one. It matters only where an
 * engine reads a field that the handler hides. Solr's own trust between nodes does not serve: it is
 * on only with authentication, and also vouches for a client's request that a node passes on.
 *
 * <p>SolrCloud's nodes use {@link NodeKeys}. Other nodes need the system property {@value
 * #PROPERTY}, unless all the shards are in one JVM.
 */
record Signatures(Signatures.Scheme scheme) {
  private static final String PROPERTY = "senserank.shardSecret";
  private static final byte[] OWN_SECRET = new byte[32];

  /** A signature that gets out is good for these values alone. */
  private static final List<String> SIGNED =
      List.of(ShardFormat.ASK, ShardParams.IDS, ShardFormat.WORDS, Parameter.FIELDS.key);

  static {
    new SecureRandom().nextBytes(OWN_SECRET);
  }

  interface Scheme {
    byte[] sign(byte[] message) throws GeneralSecurityException;

    boolean accepts(byte[] message, byte[] signature) throws GeneralSecurityException;
  }

  private record SharedSecret(SecretKeySpec key) implements Scheme {
    @Override
    public byte[] sign(byte[] message) throws GeneralSecurityException {
      Mac mac = Mac.getInstance(key.getAlgorithm());
      mac.init(key);
      return mac.doFinal(message);
    }

    @Override
    public boolean accepts(byte[] message, byte[] signature) throws GeneralSecurityException {
      return MessageDigest.isEqual(sign(message), signature);
    }
  }

  static Signatures of(CoreContainer node) {
    String given = System.getProperty(PROPERTY, "");
    if (given.isEmpty() && node.isZooKeeperAware()) {
      return new Signatures(
          new NodeKeys(node.getZkController().getSolrCloudManager().getDistribStateManager()));
    }
    byte[] secret = given.isEmpty() ? OWN_SECRET : given.getBytes(UTF_8);
    return new Signatures(new SharedSecret(new SecretKeySpec(secret, "HmacSHA256")));
  }

  /**
   * The signature is in a parameter's name. As a value, a client's query could refer to it, and
   * have it quoted in an error message.
   */
  void sign(ModifiableSolrParams params) {
    try {
      params.set(ShardFormat.SIGNED + HexFormat.of().formatHex(scheme.sign(message(params))), true);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Cannot sign a request to a shard", e);
    }
  }

  void verify(SolrParams params) {
    if (!isSigned(params)) {
      throw BadParameter.because(
          "This handler's fl invariant hides a field that clustering reads, so a shard answers only"
              + " its coordinator. Outside SolrCloud, start every node with the same -D"
              + PROPERTY);
    }
  }

  private boolean isSigned(SolrParams params) {
    for (Map.Entry<String, String[]> param : params) {
      if (param.getKey().startsWith(ShardFormat.SIGNED)) {
        String signature = param.getKey().substring(ShardFormat.SIGNED.length());
        try {
          return scheme.accepts(message(params), HexFormat.of().parseHex(signature));
        } catch (GeneralSecurityException | IllegalArgumentException malformed) {
          return false;
        }
      }
    }
    return false;
  }

  private static byte[] message(SolrParams params) {
    StringBuilder message = new StringBuilder();
    for (String key : SIGNED) {
      String value = params.get(key, "");
      message.append(value.length()).append(':').append(value);
    }
    return message.toString().getBytes(UTF_8);
  }
}
