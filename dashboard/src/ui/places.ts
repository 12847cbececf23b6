const regions = new Intl.DisplayNames('en', { type: 'region' });
const languages = new Intl.DisplayNames('en', { type: 'language' });

export const countryName = (code: string) => (/^[A-Z]{2}$/.test(code) && regions.of(code)) || code;
export const languageName = (code: string) => (/^[a-z]{2,3}$/.test(code) && languages.of(code)) || code;
