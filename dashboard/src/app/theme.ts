const KEY = 'hopcount.theme';

export const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' };

export const savedTheme = () => localStorage.getItem(KEY) ?? 'system';

export function applyTheme(theme: string) {
  document.documentElement.dataset.theme = theme;
}

export function chooseTheme(theme: string) {
  localStorage.setItem(KEY, theme);
  applyTheme(theme);
}
