/** Editors, session recorders and desktops write these at any moment, so also while an agent's command runs. */
import { anyOf } from "../system/text.js";

const BYSTANDER = anyOf(
  /(^|\/)\.(idea|vscode|vs|fleet|zed|nova|settings|metals|bloop|ccls-cache|obsidian)\//,
  /(^|\/)\.(specstory|history|lh|vscode-history)\//,
  /(^|\/)(\.aider\.[^/]*(history[^/]*|cache[^/]*\/.*)|[^/]+\.(iml|sublime-workspace)|\.project|\.classpath)$/,
  // Vim, with the file by which it tests a folder. Then Emacs, Kate, LibreOffice, Office and JetBrains' safe write.
  /(^|\/)(\.[^/]*\.sw[a-p]|\.sw[a-p]|\.[^/]+\.un~|4913|Session\.vim|\.netrwhist)$/,
  /(^|\/)([^/]+~|#[^/]+#|\.#[^/]+|\.[^/]+\.kate-swp|\.~lock\.[^/]+#|~\$[^/]+|[^/]+___jb_(tmp|old)___)$/,
  /(^|\/)(\.DS_Store|\._[^/]+|\.directory|Thumbs\.db|[Dd]esktop\.ini|\.nfs[0-9a-f]{8,}|\.fuse_hidden[0-9a-f]+)$/,
);

export const isBystander = (path: string): boolean => BYSTANDER.test(path);
