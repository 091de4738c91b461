# Everything that the workbook needs, from conda-forge. ./workbook installs it where the system's tools will not do.
name: nn_workbook
channels: [conda-forge]
dependencies:
  - sel(linux): gxx >=16
  - sel(linux): gdb
  - sel(osx): clangxx >=22
  - cmake >=4.4
  - ninja
  - make
  - git
  # The lessons
  - armadillo >=15
  - openblas
  - libhwy >=1.4
  - gnuplot >=6
  - font-ttf-dejavu
  - cli11 >=2.5
  - nlohmann_json
  - libdeflate
  # The tools and the tests
  - tomlplusplus >=3.3
  - libpng
  - zlib
  - libjpeg-turbo
  - libexif
  - libutf8proc
  - libiconv
  - fast_float
  - pandoc >=3.12
  - catch2 >=3.16
