import { expect, test } from "vitest";
import { picture, script } from "../rollback/kit";
import { CLI, project } from "../support/project";
import { atManyPoints } from "./kit";

test("a rollback that is stopped is finished by the next, and its undoing brings every file back", () => {
  const p = project({ signers: true, built: true });
  p.git("gc", "-q");
  p.write({ "notes.txt": "mine, and never committed\n" });
  const before = picture(p.root);
  p.approve();
  script(p, "mkdir -p src/pricing; echo agent | tee src/cart.ts src/pricing/a.ts notes.txt; rm src/old.ts");
  const worked = picture(p.root);
  atManyPoints(p, { args: [CLI, "rollback", "--yes"] }, { kill: 20, ENOSPC: 6 }, () => {
    p.ok("rollback", "--yes");
    expect(picture(p.root)).toEqual(before);
    p.ok("receipts", "verify");
    p.ok("rollback", "--undo", "--yes");
    expect(picture(p.root)).toEqual(worked);
  });
});
