import { looseMatcher, matcher } from "./selector.js";
import type { Matcher } from "./selector.js";
import { grantedBy } from "./terms.js";
import type { Contract } from "./terms.js";

/** Whether a contract lets a path, or a step's selector, change in some way. */
export function changeableUnder(contract: Contract): Matcher {
  const isGranted = matcher(grantedBy(contract));
  const isProtected = looseMatcher(contract.protected);
  return (selector) => isGranted(selector) && !isProtected(selector);
}
