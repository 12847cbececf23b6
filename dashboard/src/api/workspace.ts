const KEY = 'hopcount.workspace';

// Read once, so that choosing another workspace in one tab does not redirect the edits of another.
let current = localStorage.getItem(KEY) ?? undefined;

export const currentWorkspace = () => current;

export function setWorkspace(id: string | undefined) {
  current = id;
  if (id) localStorage.setItem(KEY, id);
  else localStorage.removeItem(KEY);
}

/** Loads the page afresh, which leaves nothing of the last workspace or person in memory. */
export function enter(workspace: string | undefined, path = '/') {
  setWorkspace(workspace);
  location.assign(path);
}
