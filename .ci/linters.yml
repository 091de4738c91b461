# What .ci/run takes from conda-forge.
name: nn_workbook_linters
channels: [conda-forge]
dependencies:
  - actionlint
  - ruff
  - mypy >=2.3
  - nodejs >=26
  # mypy reads their annotations.
  - numpy
  - jax
  - jaxlib * cpu*
  - pytorch * cpu_generic*
