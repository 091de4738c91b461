# The compiler of the book's live labs, and the Node.js that runs it and the book's checks. ./workbook book installs them.
name: nn_workbook_labs
channels: [conda-forge]
dependencies:
  - emscripten >=4.0.9
  - nodejs >=26
