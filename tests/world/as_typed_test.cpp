#include <doctest/doctest.h>

#include "core/image/codec.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

std::string told(const std::string& text, Rules rules = Rules::Default) {
  return describe(parse(text, rules).faults.at(0));
}

Level withLine(const std::string& line) {
  return levelOf(line + "\n" + roomMap());
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "any header line may end in a comment, except under --strict") {
  const std::string extras = "R 800 600\nS west.png\n";
  const Level clean = levelOf(extras + roomMap());
  for (const char* comment : {" # see a/b.png, #2", "\t#", "#x"}) {
    for (const std::string value : {"600", "S west.png", "north.png", "10,20,30"}) {
      const std::string text = replaced(extras + roomMap(), value, value + comment);
      CAPTURE(text);
      CHECK(levelOf(text) == clean);
      CHECK(parse(text, Rules::Strict).faults.size() == 1);
      CHECK(parse(text, Rules::Strict).faults.at(0).code == "strict-comment");
    }
  }
  CHECK(withLine("cell x exit# out") == withLine("cell x exit"));
  CHECK(faultsOf(roomWith("north.png", "# none")) == "missing-value 1:4");
  CHECK(contains(told(roomWith("north.png", "absent.png # mine")), "image 'absent.png'"));
}

TEST_CASE_FIXTURE(Walls, "a path may really hold a #, a non-breaking space or a curly quote") {
  const Level clean = levelOf(roomMap());
  for (const std::string name :
       {"#1.png", "a#b.png", "wall #1.png", "a\u00A0b.png", "it\u2019s.png"}) {
    fs::copy("north.png", name);
    CHECK(levelOf(roomWith("north.png", name)) == clean);
    CHECK(levelOf(roomWith("north.png", name + " # north")) == clean);
    CHECK(parse(roomWith("north.png", name), Rules::Strict).level.has_value() !=
          contains(name, " "));
  }
  CHECK(faultsOf("cell B wall image=a#b.png\n" + roomMap()).empty());
  CHECK(contains(told(roomWith("north.png", "a b.png")),
                 "U+00A0, a non-breaking space) differs only"));
}

TEST_CASE_FIXTURE(Walls, "fancy spaces and curly quotes read as the plain ones") {
  fs::copy("north.png", "my wall.png");
  const std::string text = "cell x exit\nlevel title=\"The cellar\" fog=1,2,3\n" +
                           replaced(roomWith("north.png", "my wall.png"), "10,20", "10, 20") +
                           " 111 \n \n";
  const Level clean = levelOf(text);
  for (const char* space : {"\u00A0", "\u202F", "\u2009", "\u3000"})
    CHECK(levelOf(replacedAll(text, ' ', space)) == clean);
  for (const char* title : {"\u201CThe cellar\u201D", "\u201EThe cellar\u201C",
                            "\"The cellar\u201D", "\u201CThe cellar\""})
    CHECK(levelOf(replaced(text, "\"The cellar\"", title)) == clean);
  CHECK(levelOf(replaced(text, "my wall.png", "\u201Cmy wall.png\u201D")) == clean);
  CHECK(withLine("level title=\"a \u201Cb\u201D c\"").rules.title == "a \u201Cb\u201D c");
  CHECK(withLine("level title=\"a\u201D fog=1,2,3 brief=\u201Cb\"").fog);
  CHECK(parseLevel("a.ber", "11111\u00A0\n1PCE1\n11111").level);
}

TEST_CASE_FIXTURE(Walls, "a character that cannot be seen is named") {
  for (const std::string& text :
       {roomWith("NO ", "NO\u00A0"), roomWith(",30", ",30\u00A0"), roomMap() + "\u00A01"})
    CHECK(contains(told(text, Rules::Strict), "U+00A0, a non-breaking space"));
  CHECK(contains(told(roomWith("north", "nor\u200Bth")), "U+200B, an invisible character"));
  CHECK(contains(told(roomWith("10N01", "1\uFEFFN01")), "U+FEFF"));
  CHECK(contains(told(roomWith("NO ", "NO\xA0")), "the byte 0xA0, which is not UTF-8"));
  CHECK(contains(describe(parseLevel("a.ber", "111111\n1P\u00A0CE1\n111111").faults.at(0)),
                 "U+00A0"));
}

TEST_CASE_FIXTURE(Walls, "no property is lost in the value before it") {
  for (const char* line :
       {"level title=Cellar,fog=1,2,3", "level title=Cellar\u200Bfog=1,2,3",
        "level title=fog=1,2,3", "level title= fog=1,2,3", "cell k item key=red;health=5",
        R"(level title="a fog=1,2,3 brief="b")"}) {
    CAPTURE(line);
    CHECK(faultsOf(line + ("\n" + roomMap())).starts_with("legend-property 1:"));
  }
  CHECK(withLine("level title=a\"b#c fog=1,2,3").rules.title == "a\"b#c");
  CHECK(withLine("level title=a\"b#c fog=1,2,3").fog);
  CHECK(withLine("level title=E=mc2 brief=\"try fog=1,2,3\"").rules.title == "E=mc2");
}

TEST_CASE_FIXTURE(
    Walls, "black is clear only in a header's sprite that has black corners and no clear texel") {
  const Rgba black(0, 0, 0, 255);
  const auto cornerIsClear = [](const Image& image, const std::string& line) {
    save("ball.png", encodePng(image));
    const Level level =
        levelOf(line + " \n" + roomWith("10N01", line[0] == 'D' ? "1DN01" : "12N01"));
    return firstTexel(level, level.typeAt({1, 2}).panels.at(0).material).a == 0;
  };
  Image ball({3, 3}, black);
  CHECK_FALSE(cornerIsClear(ball, "S ball.png"));
  ball[{1, 1}] = {0, 0, 1, 255};
  CHECK(cornerIsClear(ball, "S ball.png"));
  CHECK(cornerIsClear(ball, "2 ball.png\ncell t sprite image=ball.png"));
  CHECK_FALSE(cornerIsClear(ball, "S ball.png\ncell 2 sprite image=ball.png"));
  CHECK_FALSE(cornerIsClear(ball, "DO ball.png"));
  ball[{2, 2}].r = 9;
  CHECK_FALSE(cornerIsClear(ball, "S ball.png"));
  ball[{2, 2}] = black;
  ball[{1, 0}].a = 0;
  CHECK_FALSE(cornerIsClear(ball, "S ball.png"));
}

}  // namespace cub::test
