#include "common/system/json.hpp"
#include "common/training/parallel.hpp"
#include "tests/unit/datasets/helpers.hpp"

namespace fs = std::filesystem;

TEST_CASE("a file is read the same whether it is raw, gzip or several gzip members") {
  const Scratch scratch;
  std::string text(300'000, 'a');  // compresses far better than 16 to 1
  text += "end";
  for (const std::string& bytes : {text, gzip(text), gzip(text.substr(0, 300'000)) + gzip("end")}) {
    scratch.write("file", bytes);
    CHECK((scratch.read("file") == text));
  }
}

TEST_CASE("gzip that is truncated anywhere or altered is refused") {
  const Scratch scratch;
  std::string compressed = gzip("one two three, one two three, four five six");
  for (std::size_t size = 2; size < compressed.size(); ++size) {
    scratch.write("cut.gz", compressed.substr(0, size));
    CHECK_THROWS_WITH(scratch.read("cut.gz"),
                      ContainsSubstring("cut.gz: its gzip data is truncated"));
  }
  compressed[20] ^= 1;
  scratch.write("altered.gz", compressed);
  CHECK_THROWS_WITH(scratch.read("altered.gz"), ContainsSubstring("corrupt"));
}

TEST_CASE("the limit holds for a file and for its decompressed size") {
  const Scratch scratch;
  const std::string large(nn::mebibyte + 1, '0');
  for (const std::string& bytes : {large, gzip(large)}) {
    CHECK_THROWS_WITH(nn::read_file(scratch.write("large", bytes), nn::mebibyte),
                      ContainsSubstring("limit of 1 MiB"));
  }
  CHECK(nn::read_file(scratch.write("fits", gzip(large.substr(1))), nn::mebibyte).size ==
        nn::mebibyte);
}

TEST_CASE("writing replaces a file through its link, and leaves no temporary file") {
  const Scratch scratch;
  scratch.write("new/file", "old");
  fs::create_symlink(scratch / "new/file", scratch / "link");
  scratch.write("link", "fresh");
  nn::check_writable(scratch / "link");
  CHECK(scratch.read("new/file") == "fresh");
  CHECK(fs::is_symlink(scratch / "link"));
  CHECK(std::distance(fs::directory_iterator(scratch / "new"), {}) == 1);
  CHECK_THROWS_WITH(scratch.write("new", "x"), ContainsSubstring("not a regular file"));
  CHECK_THROWS_WITH(nn::check_writable(scratch / "link/below"), ContainsSubstring("cannot write"));
  CHECK_THROWS_WITH(scratch.read("absent"), ContainsSubstring("absent: No such file"));
}

TEST_CASE("threads that write one file at once leave one complete version of it") {
  const Scratch scratch;
  nn::in_parallel(
      200, [&](nn::Count i) { return scratch.write("file", std::string(5000, 'a' + i % 26)); });
  const std::string text = scratch.read("file");
  CHECK((text == std::string(5000, text.at(0))));
}

TEST_CASE("only the bytes that are not UTF-8 are replaced") {
  const std::string valid_text = "\"η\"\\\n한 글\x01";
  CHECK(nn::to_valid_utf8(valid_text) == valid_text);
  CHECK(nn::to_valid_utf8("\xff한\xed\x95 \xed\x95") == "\ufffd한\ufffd \ufffd");
}
