"""The network: an encoder, and thinc heads for tags, mentions, phrases and pairs."""
