export { EditLink } from './EditLink';
export { History } from './History';
export { LinkPage } from './LinkPage';
export { NewLinkPage } from './NewLinkPage';
