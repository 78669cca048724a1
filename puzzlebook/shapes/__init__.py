"""A name, emoji, picture or word -> a silhouette; a silhouette + a grid -> a smaller grid."""
