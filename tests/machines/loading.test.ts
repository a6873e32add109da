import { expect, test } from "vitest";

// XState checks a chart's targets as its module loads. Imported here, a bad one fails a test.
test.each(["game", "menu"])("the %s machine is a well-formed chart", async (id) => {
  const exported = await import(`../../machines/${id}.ts`);
  expect(exported[`${id}Machine`].id).toBe(id);
});
