/** Editors, session recorders and desktops write these at any moment, so also while an agent's command runs. */
import { anyOf } from "../system/text.js";

const SETTINGS = anyOf(
  /(^|\/)\.(idea|vscode|cursor|windsurf|fleet|zed|nova|settings|obsidian)\//,
  /(^|\/)([^/]+\.(iml|sublime-workspace)|\.project|\.classpath)$/,
);

const SCRATCH = anyOf(
  /(^|\/)\.(vs|metals|bloop|ccls-cache|serena\/cache|specstory|history|lh|vscode-history)\//,
  /(^|\/)\.aider\.[^/]*(history[^/]*|cache[^/]*\/.*)$/,
  // While a file is being saved by Chrome, GNOME or Sublime Text.
  /(^|\/)([^/]+\.crswap|\.goutputstream-\w+|\.subl\w+\.tmp)$/,
  // Vim, with the file by which it tests a folder. Then Emacs, Kate, LibreOffice, Office and JetBrains' safe write.
  /(^|\/)(\.[^/]*\.sw[a-p]|\.sw[a-p]|\.[^/]+\.un~|4913|Session\.vim|\.netrwhist)$/,
  /(^|\/)([^/]+~|#[^/]+#|\.#[^/]+|\.[^/]+\.kate-swp|\.~lock\.[^/]+#|~\$[^/]+|[^/]+___jb_(tmp|old)___)$/,
  /(^|\/)(\.DS_Store|\._[^/]+|\.directory|Thumbs\.db|[Dd]esktop\.ini|\.nfs[0-9a-f]{8,}|\.fuse_hidden[0-9a-f]+)$/,
);

/** It comes and goes by itself, and is nobody's work. An editor's settings are. */
export const isScratch = (path: string): boolean => SCRATCH.test(path);

export const isBystander = (path: string): boolean => isScratch(path) || SETTINGS.test(path);
