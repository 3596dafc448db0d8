/** A contract as people write it and sign it. Only this file and the schemas know that there are two versions. */
import { guarded } from "./selector.js";
import { everyRight, type Rights, type Step, type Terms } from "./terms.js";

/** TaskFence's format, which lists every right and every command. */
export type ContractV1 = Rights & { version: 1 };

export type ContractV2 = {
  version: 2;
  change: string[];
  leaveAlone?: string[] | undefined;
  checks?: string[] | undefined;
};

/** With the other version's fields as absent, so that any field can be read before the version is known. */
type Only<Own, Other> = Own & { [Key in Exclude<keyof Other, keyof Own>]?: undefined };

export type Contract = Only<ContractV1, ContractV2> | Only<ContractV2, ContractV1>;

/** Terms as the evidence holds them. */
export type SignedTerms = Omit<Terms, "contract" | "leaveAlone" | "checks" | "filesOnly"> & {
  contract: Contract;
  leaveAlone?: string[] | undefined;
};

/** What a contract says, in the one form that the judge reads. */
export function readContract(contract: Contract): Pick<Terms, "contract" | "filesOnly" | "leaveAlone" | "checks"> {
  if (contract.version === 1) return { contract: rightsOf(contract), leaveAlone: [] };
  return {
    filesOnly: true,
    contract: { ...everyRight(contract.change), protected: [], commands: [], packageManager: "none" },
    leaveAlone: contract.leaveAlone ?? [],
    ...(contract.checks && { checks: contract.checks }),
  };
}

export function fromSigned({ contract, leaveAlone = [], ...rest }: SignedTerms): Terms {
  const said = readContract(contract);
  return said.filesOnly ? { ...rest, ...said, kind: "explicit" } : { ...rest, ...said, leaveAlone };
}

export function toSigned(terms: Terms): SignedTerms {
  const { filesOnly, leaveAlone, checks: _, ...rest } = terms;
  return { ...rest, contract: contractOf(terms), ...(!filesOnly && { leaveAlone }) };
}

/** The contract of `terms`, as it would be written. */
export function contractOf({ filesOnly, contract, leaveAlone, checks }: Terms): Contract {
  if (!filesOnly) return { version: 1, ...rightsOf(contract) };
  return {
    version: 2,
    change: contract.write,
    ...(leaveAlone.length > 0 && { leaveAlone }),
    ...(checks && { checks }),
  };
}

/** The terms of a contract that a person wrote. */
export function explicitTerms(title: string, contract: Contract, steps: Step[]): Terms {
  const terms = fromSigned({ title, kind: "explicit", contract, steps });
  const [alsoProtected, alsoLeftAlone] = [beyondLetter(terms.contract.protected), beyondLetter(terms.leaveAlone)];
  return {
    ...terms,
    ...(alsoProtected.length > 0 && { alsoProtected }),
    ...(alsoLeftAlone.length > 0 && { alsoLeftAlone }),
  };
}

function beyondLetter(guards: readonly string[]): string[] {
  const written = new Set(guards);
  return guarded(guards).filter((selector) => !written.has(selector));
}

function rightsOf({ write, create, delete: remove, protected: closed, commands, packageManager }: Rights): Rights {
  return { write, create, delete: remove, protected: closed, commands, packageManager };
}
