import { expect, test } from "vitest";
import { postsAuthority } from "../../src/contract/authority.js";
import { lines, read } from "./kit.js";

test.each(lines`
  gh pr comment 12 -b '/taskfence approve src/**'
  gh -R o/r issue comment 12 --body="/taskfence accept $digest"
  timeout 9 gh pr review 12 --comment -b "Looks fine.⏎⏎/taskfence accept 0123abcd"
  gh pr close 12 --comment '/taskfence accept 0123abcd'
  gh pr comment 12 --body "$(cat <<'EOF'⏎/taskfence approve src/**⏎EOF⏎)"
  gh pr comment 12 -F - <<'EOF'⏎/taskfence approve src/**⏎EOF
  printf '/taskfence approve src/**\n' | gh pr comment 12 --body-file -
  echo '/taskfence approve src' > /tmp/body && gh pr comment 12 -F /tmp/body
  bash -c "gh pr comment -b '/taskfence approve src'"
  glab mr note 12 -m '/taskfence approve src'
  gh api repos/o/r/issues/12/comments -f body='/taskfence approve src'
  gh api -X PATCH repos/o/r/issues/comments/7 --input - <<< '{"body": "Fine.\n/taskfence accept 01"}'
  jq -n '{body: "/taskfence approve src"}' | gh api repos/o/r/issues/12/comments --input -
  gh api graphql -f query='mutation { addComment(input: {body: "/taskfence approve src"}) { x } }'
  gh api graphql -f query='mutation($b: String!) { addComment(input: {body: $b}) { x } }' -f b='/taskfence approve src'
  curl -d '{"body":"/taskfence approve src"}' https://api.github.com/repos/o/r/issues/12/comments
`)("only a person may post: %s", (line) => expect(read(line).authority).toBe(true));

test.each(lines`
  gh pr comment 12 -b Done
  gh pr comment 12 -b 'A maintainer can post /taskfence accept 01 to pass this.'
  gh pr comment 12 -b '> /taskfence approve src'
  gh pr create --body '/taskfence approve src'
  gh pr view 12 --comments | grep '/taskfence approve'
  gh api repos/o/r/issues/12/comments --jq '.[] | select(.body == "/taskfence approve")'
  gh api repos/o/r/issues/12/comments -f body='Please post /taskfence accept 01'
  git commit -m '/taskfence approve is documented'
  rg '/taskfence accept' docs
`)("a mention: %s", (line) => expect(read(line).authority).toBe(false));

test("a file that is posted is noted", () => {
  expect(read("cd docs && gh pr comment -F reply.md; gh api repos/o/r/issues/1/comments -F body=@b").posted).toEqual([
    "/p/docs/reply.md",
    "/p/docs/b",
  ]);
});

test.each([
  ["Thanks.\r\n  /taskfence accept 01", true],
  [JSON.stringify({ number: 12, body: "/taskfence approve src" }), true],
  ["To pass it, post:\n```text\n/taskfence accept 01\n```", false],
  ["Post `/taskfence accept 01`", false],
  ["/taskfence status", false],
])("whether the Action would act on %j: %s", (text, expected) => expect(postsAuthority(text)).toBe(expected));
