export const linkPath = ({ id }: { id: string }) => `/links/${id}`;

/** For all time, so that the page opens on the number that was clicked. */
export const analyticsPath = ({ id }: { id: string }) => `/analytics?link=${id}&range=all`;
