FROM debian:12
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git openssh-client sudo gdb
# Debian's compiler and CMake are too old, so ./workbook takes them and the libraries from conda-forge.
COPY --from=mambaorg/micromamba:latest /bin/micromamba /usr/local/bin/
RUN useradd --create-home --shell /bin/bash learner && echo 'learner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/learner
ENV LANG=C.UTF-8
USER learner
