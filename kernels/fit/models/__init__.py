"""Linear models of a row's likelihood, and their maximum likelihood estimates."""
