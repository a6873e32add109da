import { expect, test } from "vitest";
import { addToHead, withPageData } from "../../engine/formats/page-data.ts";

const PAGE = '<head><meta charset="utf-8" /><title>Battleship</title></head>';

test("markup goes right after the encoding, exactly as given", () => {
  expect(addToHead(PAGE, "<b>$&</b>")).toBe(
    '<head><meta charset="utf-8" /><b>$&</b><title>Battleship</title></head>',
  );
});

test("no name can end the element that holds the page's data", () => {
  expect(withPageData(PAGE, { name: "</script><img>" })).toContain(
    String.raw`/><script type="application/json" id="page-data">{"name":"\u003c/script>\u003cimg>"}</script><title>`,
  );
});
