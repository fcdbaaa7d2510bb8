package org.senserank.solr.distributed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.solr.client.solrj.cloud.AlreadyExistsException;
import org.apache.solr.client.solrj.cloud.DistribStateManager;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.CoreContainer;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.Parameter;

/**
 * Lets a shard tell its coordinator from a client that poses as one, which Solr itself cannot. It
 * matters only where an engine reads a field that the handler hides.
 *
 * <p>SolrCloud's nodes share a secret through ZooKeeper. Other nodes need the system property
 * {@value #PROPERTY}, unless all the shards are in one JVM.
 */
final class ShardSecret {
  private static final String PROPERTY = "senserank.shardSecret";
  private static final String ZOOKEEPER_PATH = "/senserank-shard-secret";
  private static final String ALGORITHM = "HmacSHA256";
  private static final byte[] OWN = new byte[32];

  /** A signature that gets out is good for these values alone. */
  private static final List<String> SIGNED =
      List.of(ShardFormat.ASK, ShardParams.IDS, ShardFormat.WORDS, Parameter.FIELDS.key);

  static {
    new SecureRandom().nextBytes(OWN);
  }

  private final byte[] secret;

  private ShardSecret(byte[] secret) {
    this.secret = secret;
  }

  static ShardSecret of(CoreContainer node) {
    String given = System.getProperty(PROPERTY, "");
    if (!given.isEmpty()) {
      return new ShardSecret(given.getBytes(UTF_8));
    }
    return new ShardSecret(node.isZooKeeperAware() ? fromZooKeeper(node) : OWN);
  }

  /** The first node that needs the secret stores its own. */
  private static byte[] fromZooKeeper(CoreContainer node) {
    DistribStateManager state =
        node.getZkController().getSolrCloudManager().getDistribStateManager();
    try {
      if (!state.hasData(ZOOKEEPER_PATH)) {
        try {
          state.createData(ZOOKEEPER_PATH, OWN, CreateMode.PERSISTENT);
        } catch (AlreadyExistsException e) {
          // Another node was first.
        }
      }
      return state.getData(ZOOKEEPER_PATH).getData();
    } catch (IOException | KeeperException e) {
      throw unavailable(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unavailable(e);
    }
  }

  private static SolrException unavailable(Exception cause) {
    return new SolrException(
        SolrException.ErrorCode.SERVICE_UNAVAILABLE, "Cannot read " + ZOOKEEPER_PATH, cause);
  }

  /**
   * The signature is in a parameter's name. As a value, a client's query could refer to it, and
   * have it quoted in an error message.
   */
  void sign(ModifiableSolrParams params) {
    params.set(ShardFormat.SIGNED + signatureOf(params), true);
  }

  private String signatureOf(SolrParams params) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret, ALGORITHM));
      for (String key : SIGNED) {
        String value = params.get(key, "");
        mac.update((value.length() + ":" + value).getBytes(UTF_8));
      }
      return HexFormat.of().formatHex(mac.doFinal());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JVM has " + ALGORITHM, e);
    }
  }

  void verify(SolrParams params) {
    if (params.get(ShardFormat.SIGNED + signatureOf(params)) == null) {
      throw BadParameter.because(
          "This handler's fl invariant hides a field that clustering reads, so a shard answers only"
              + " its coordinator. Outside SolrCloud, start every node with the same -D"
              + PROPERTY);
    }
  }
}
