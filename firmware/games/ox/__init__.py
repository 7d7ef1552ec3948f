"""OX Evolution, after IKD's game of that name. The scoring and the ending are ours."""
